"""The rules that several chapters share."""
