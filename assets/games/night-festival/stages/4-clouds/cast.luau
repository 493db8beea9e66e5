--!strict
-- The sky's midboss and boss.
return {
	oriha = { name = "Oriha, the Thousandth Crane", figure = "crane", color = "cyan", backdrop = "clouds" },
	mochizuki = {
		name = "Mochizuki, Hare of the Full Moon",
		figure = "moon",
		color = "blue",
		backdrop = "clouds",
		music = "boss",
	},
}
