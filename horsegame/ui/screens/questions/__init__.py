"""What a campaign stops to ask: its first horse, drafts and happenings."""
