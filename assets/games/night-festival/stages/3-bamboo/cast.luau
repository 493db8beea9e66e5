--!strict
-- The grove's midboss and boss.
return {
	mayoi = { name = "Mayoi, the Light off the Path", figure = "lantern", color = "teal", backdrop = "bamboo" },
	sasame = {
		name = "Sasame, Bride of the Grove",
		figure = "fox",
		color = "gold",
		backdrop = "bamboo",
		music = "boss",
	},
}
