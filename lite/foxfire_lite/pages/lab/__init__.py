"""The rule lab: change a rule by taps, play it, and measure what it did."""
