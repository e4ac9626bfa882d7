"""slip/, on which a student reads their marked work."""
