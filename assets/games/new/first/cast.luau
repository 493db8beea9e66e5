--!strict
-- The stage's boss, which its cards share.
return { lamp = { name = "The Old Lamp", figure = "lantern", color = "gold", backdrop = "bamboo", music = "boss" } }
