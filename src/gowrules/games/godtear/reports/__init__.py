"""What an organiser prints: briefings, profiles and standings."""
