"""Makes boards from seeds. A seed names its board for good, so these modules may get faster but never differ."""
