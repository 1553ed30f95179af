"""What a pack or a scene file holds."""
