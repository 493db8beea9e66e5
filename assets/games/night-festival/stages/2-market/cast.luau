--!strict
-- The market's midboss and boss.
return {
	janome = { name = "Janome, the Parasol Seller", figure = "parasol", color = "violet", backdrop = "market", stage = 2 },
	dondoko = {
		name = "Dondoko, King of the Stalls",
		figure = "drum",
		color = "red",
		backdrop = "market", stage = 2,
		music = "boss",
	},
}
