"""The optional rules, a file each (BN-24 to BN-32). The other rules call on them where they apply."""
