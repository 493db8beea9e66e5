--!strict
-- The stage's boss, which its cards share.
return { lamp = { name = "The Old Lamp", figure = "boss", color = "gold", backdrop = "aurora", music = "theme" } }
