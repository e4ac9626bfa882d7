"""Reborn's abilities that are simply true while they work. The flow asks whether a unit has them."""

from foxfire.duel.model.abilities import static

ALERT = static("It gets no exhaustion token for countering.", name="Alert")
CONCEALED = static("Your opponent cannot target it with an attack, spell, ability or dice power.", name="Concealed")
GIGANTIC = static("Units with a life of 1 or less cannot block it or guard against it.", name="Gigantic 1")
QUICK_STRIKE = static("When it attacks, it hits before the other unit can counter.", name="Quick Strike")
