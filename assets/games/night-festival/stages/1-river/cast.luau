--!strict
-- The river's midboss and boss.
return {
	bonbori = { name = "Bonbori, First Lantern Afloat", figure = "lantern", color = "gold", backdrop = "river", stage = 1 },
	hasu = { name = "Hasu, Lady of the Shallows", figure = "lotus", color = "pink", backdrop = "river", stage = 1, music = "boss" },
}
