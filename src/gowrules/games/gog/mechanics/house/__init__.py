"""The house rules that several chapters share. They are ours, and not the publisher's."""
