--!strict
-- Sugar stars split and split into a snowflake, which crumbles: stay low, and thread the crumbs as they cross.
local festival = require("@pack/lib/festival")
local cast = require("./cast")

local FLAVOURS = { { "pink", "magenta" }, { "lime", "green" }, { "yellow", "orange" } }
local GROWING, GRAIN_GAP = 24, 11

-- A star that draws a line of grains `length` long. They melt together, once `generations` have grown.
local function branch(length: number, generations: number, color: string): Motion
	local drawing, grains = motion:speed(length / GROWING), length // GRAIN_GAP
	for grain = 1, grains do
		local melt = motion:expire((generations - grain / grains) * GROWING + 25)
		drawing =
			drawing:wait(GROWING / grains):fire { speed = 0, shape = "rice", size = 14, color = color, motion = melt }
	end
	return drawing
end

local function attack(dondoko: Enemy)
	every(ranked(320, 150, 110, 84), function(round: number)
		local pale, deep = table.unpack(FLAVOURS[round % #FLAVOURS + 1])
		local chip = branch(24, 1, deep):speed(0):wait(25):split {
			fan(ranked(1, 4, 7, 10), ranked(80, 62, 41, 31)),
			speed = ranked(1.1, 1.5, 1.75, 1.9),
			shape = "star",
			size = 13,
			color = pale,
			margin = 40,
		}
		local lump = branch(44, 2, deep):split { fan(3, 60), shape = "star", color = pale, margin = 60, motion = chip }
		local star = branch(88, 3, deep):split {
			fan(3, 52),
			shape = "star",
			size = 26,
			color = pale,
			margin = 60,
			motion = lump,
		}
		fire { ring(6), aim = true, angle = ranked(30, 0, 0, 0), shape = "star", size = 38, color = pale, motion = star }
	end)
	wait(100)
	every(ranked(320, 150, 110, 84), function()
		fire {
			stack(ranked(1, 4), 0.25),
			aim = true,
			speed = ranked(1.2, 1.7, 1.7, 1.7),
			shape = "heart",
			color = "cyan",
		}
		dondoko:move(random(160, 224), random(125, 145), 40)
	end)
end

return festival.card {
	title = "Sweet Stall: Sugar Stars",
	boss = cast.dondoko,
	health = 1000,
	seconds = 40,
	y = 135,
	attack = attack,
}
