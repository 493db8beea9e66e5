--!strict
-- The grove's midboss and boss.
return {
	mayoi = { name = "Mayoi, the Light off the Path", figure = "lantern", color = "teal", backdrop = "bamboo", stage = 3 },
	sasame = {
		name = "Sasame, Bride of the Grove",
		figure = "fox",
		color = "gold",
		backdrop = "bamboo", stage = 3,
		music = "boss",
	},
}
