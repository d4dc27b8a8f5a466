"""What several features draw with: markdown, buttons, pages, cards and shared wording."""
