"""The rules that several chapters share. Our house rules are apart, in `house`."""
