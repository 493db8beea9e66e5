--!strict
-- A lotus opens, holds and lets its petals drift: focus, and slip through each outline where it is widest.
local festival = require("@pack/lib/festival")
local cast = require("./cast")
local water = require("./water")

local WHORLS = {
	{ reach = 135, color = "magenta" },
	{ reach = 100, color = "pink" },
	{ reach = 62, color = "white" },
}
local OPENING = 45

-- The outlines of a ring of pointed petals, drawn from base to tip.
local function whorl(petals: number, angle: number, reach: number, color: string, hold: number)
	local steps = math.round(ranked(4, 4, 6, 6) * (0.4 + reach / 225))
	for step = 1, steps do
		local along = step / steps
		local radius = reach * (0.5 + 0.5 * along)
		local drift = ranked(0.85, 1.3, 1.65, 2.1) * (0.45 + radius / 245)
		local path = motion:brake(OPENING):wait(hold):ease(drift, 50)
		fire {
			ring(petals),
			fan(if step == steps then 1 else 2, 345 / petals * cos(90 * along)),
			angle = angle,
			speed = 2 * radius / OPENING,
			shape = "petal",
			color = color,
			motion = water.thinned(path, steps - step, ranked(0.1, 1, 1, 1), 10),
		}
	end
end

local function attack(hasu: Enemy)
	local petals = math.round(ranked(5, 7, 11, 15))
	while true do
		local angle = angleToPlayer()
		for index, layer in WHORLS do
			whorl(petals, angle + 180 / petals * (index - 1), layer.reach, layer.color, 40 - 6 * index)
			wait(10)
		end
		wait(60)
		fire { ring(petals * ranked(1, 2, 2, 2)), aim = true, speed = 1.2, shape = "pellet", size = 11, color = "gold" }
		hasu:move(random(160, 224), random(125, 145), 50)
		wait(ranked(260, 105, 55, 35))
	end
end

return festival.card {
	title = "Blossom Sign: Lotus at Midnight",
	boss = cast.hasu,
	health = 900,
	seconds = 40,
	y = 140,
	attack = attack,
}
