--!strict
-- The sky's midboss and boss.
return {
	oriha = { name = "Oriha, the Thousandth Crane", figure = "crane", color = "cyan", backdrop = "clouds", stage = 4 },
	mochizuki = {
		name = "Mochizuki, Hare of the Full Moon",
		figure = "moon",
		color = "blue",
		backdrop = "clouds", stage = 4,
		music = "boss",
	},
}
