"""What a question may say: its `scenario`, your `choices`, and the opponent's `responses`."""
