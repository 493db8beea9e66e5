--!strict
-- The finale's midboss and boss.
local festival = require("@pack/lib/festival")
local scenes = require("./scenes")
local talk = require("./talk")

local sasame: festival.Boss = {
	name = "Sasame, Back with the Matches",
	figure = "fox",
	color = "red",
	backdrop = "finale-scaffold",
	stage = 5,
	cards = "matches-cover",
	enter = scenes.strikeMatch,
	fall = scenes.catchFire,
}

local tamaya: festival.Boss = {
	name = "Tamaya, the Midnight Sun",
	figure = "sun",
	color = "gold",
	backdrop = "finale",
	music = "final",
	stage = 5,
	cards = "shell-cover",
	before = talk.before,
	after = talk.after,
	enter = scenes.raiseShell,
	fall = scenes.openShell,
}

return { sasame = sasame, tamaya = tamaya }
