--!strict
-- Haloes form around you and close, turning against each other: find a door in each, and work your way out.
local festival = require("@pack/lib/festival")
local cast = require("./cast")

local FORMING, INNERMOST, RING_GAP, BEAD_GAP = 55, 96, 50, 11
local COLORS = { "red", "gold", "teal", "violet" }

local function halo(x: number, y: number, layer: number, way: number, closing: number)
	local radius, doors = INNERMOST + RING_GAP * (layer - 1), 3
	local wall, step = 360 / doors - ranked(76, 50, 46, 41), math.deg(BEAD_GAP / radius)
	local angle = random(0, 360)
	local shrink = motion:orbit(way * ranked(0.2, 0.45)):wait(FORMING):speed(-closing):expire((radius - 6) / closing)
	-- A band of beads, fringed with rays.
	for fringe, shape in { "orb", "crystal" } do
		fire {
			ring(doors),
			fan(math.round(wall / step) + 2 - fringe, step),
			x = x,
			y = y,
			angle = angle,
			offset = radius + 8 * (fringe - 1),
			speed = 0,
			shape = shape,
			size = 13,
			color = COLORS[layer],
			warmup = FORMING,
			margin = 2 * radius,
			motion = shrink,
		}
	end
end

local function attack(_: Enemy)
	local layers, closing = math.round(ranked(2, 3, 3, 3)), ranked(0.46, 0.63, 0.75, 0.87)
	every(20, function(round: number)
		local playerX, playerY = player()
		local x, y = math.clamp(playerX, 80, 304), math.clamp(playerY, 110, 350)
		for layer = 1, layers do
			halo(x, y, layer, if (layer + round) % 2 == 0 then 1 else -1, closing)
		end
		wait(FORMING + (INNERMOST + RING_GAP * (layers - 2)) / closing)
	end)
	wait(30)
	every(ranked(120, 84, 62, 50), function()
		fire {
			ring(ranked(9, 13, 15, 19)),
			aim = true,
			speed = ranked(1.2, 1.7),
			shape = "crystal",
			size = 20,
			warmup = 6,
			color = "white",
		}
	end)
end

return festival.card {
	title = "Halo Sign: A Ring Means Rain",
	boss = cast.mochizuki,
	health = 1050,
	seconds = 42,
	attack = attack,
}
