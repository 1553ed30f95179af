"""The handlers, one file a part of the campaign. None imports another."""
