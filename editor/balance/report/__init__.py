"""The figures of the balance page, with no window, for `moonspire-editor simulate`."""
