--!strict
local kit = require("@game/kit")
local cast = require("./cast")
local waves = require("./waves")

local function talk()
	scenery { music = false }
	sound("roar")
	kit.dialogue {
		{ by = cast.captainSays, text = "Nine thousand metres down, and somebody has left a lamp on." },
		{ by = cast.anglerSays, text = "It is for guests. Do come closer. Closer than that." },
		{ by = cast.captainSays, text = "That is a great many teeth for a lighthouse. Flood the tubes!" },
	}
end

local function play()
	for _, side in { -1, 1 } do
		waves.jellies(side)
		wait(50)
	end
	caption("When the sonar is full,\nping with Special", 150)
	waves.puffer(192)
	wait(200)
	for _, side in { 1, -1 } do
		waves.squid(side)
		waves.puffer(192 + 110 * side)
		wait(140)
	end
	for _, side in { -1, 1, -1 } do
		spawn(waves.squid, -side)
		waves.jellies(side)
		wait(70)
	end
	for _, x in { 80, 304, 192 } do
		waves.puffer(x)
		wait(90)
	end
	kit.waitForEnemies(400)
	scenery { backdrop = "abyss" }
	kit.fight(cast.angler, { require("./lure"), require("./bloom"), require("./gulp") }, talk)
end

local subtitle = "Something glows at the bottom"
return kit.stage {
	number = 1,
	title = "The Trench",
	subtitle = subtitle,
	backdrop = "trench",
	music = "dive",
	play = play,
}
