--!strict
-- The boss, which its cards share, and the two who talk.
return {
	angler = { name = "The Angler", figure = "angler", color = "cyan", backdrop = "abyss", music = "duel" },
	captainSays = { name = "Captain Okabe", portrait = "captain", color = "gold", left = true },
	anglerSays = { name = "The Angler", portrait = "angler-portrait", color = "cyan" },
}
