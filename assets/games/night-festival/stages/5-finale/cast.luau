--!strict
-- The finale's midboss and boss.
return {
	sasame = { name = "Sasame, Back with the Matches", figure = "fox", color = "red", backdrop = "finale", stage = 5 },
	tamaya = { name = "Tamaya, the Midnight Sun", figure = "sun", color = "gold", backdrop = "finale", stage = 5, music = "final" },
}
