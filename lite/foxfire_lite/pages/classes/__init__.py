"""Each ready class's plan, worksheet and key, under teach/."""
