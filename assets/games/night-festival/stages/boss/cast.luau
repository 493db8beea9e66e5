--!strict
-- The stage's bosses, which its cards share.
return {
	akari = {
		name = "Akari, Keeper of Lanterns",
		figure = "lantern",
		color = "orange",
		backdrop = "river",
		music = "boss",
	},
}
