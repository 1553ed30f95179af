"""What a campaign is played with: act cards, champions, packs and options."""
