--!strict
-- Buds spiral out and bloom one colour at a time: step off each outline before it opens, then weather the petals.
local festival = require("@pack/lib/festival")
local cast = require("./cast")

local COLORS = { "pink", "cyan", "gold" }
local GOLDEN_ANGLE = 137.508
-- Frames for a bud to fly out, as an outline, to open, and in flower.
local FLIGHT, WARNING, OPENING, HOLD = 60, 50, 24, 26

local function blossom(angle: number, distance: number, color: string, delay: number, wind: number)
	local x, y, radius = 192 + distance * cos(angle), 112 + distance * sin(angle), ranked(29, 34, 37, 39)
	if x < -20 or x > 404 or y < -20 or y > 468 then
		return
	end
	local bud = sprite { figure = "blossom-line", x = 192, y = 112, size = 6, color = color, layer = "backdrop" }
	bud:set({ x = x, y = y, size = 15, angle = angle - 72 }, FLIGHT, "out")
	wait(FLIGHT + delay)
	bud:set({ size = 2 * radius + 8, angle = angle, opacity = 0.7 }, WARNING / 2, "out")
	wait(WARNING)
	bud:remove(OPENING)
	local function open(formation: Formation, reach: number, shape: string, size: number, after: Motion)
		fire {
			formation,
			x = x,
			y = y,
			angle = angle,
			speed = 2 * reach / OPENING,
			shape = shape,
			size = size,
			color = color,
			warmup = OPENING,
			margin = 60,
			motion = after,
		}
	end
	local full = motion:brake(OPENING):wait(HOLD)
	local blown = full:look({ spin = 4 * wind }):face(90 - 25 * wind):scatter(60):ease(ranked(1, 1.3, 1.5, 1.6), 50)
	open(rose(5, 35, 0.5), radius, "pellet", 9, full:expire())
	open(ring(5), 0.52 * radius, "petal", 22, full:expire())
	open(ring(1), 0, "star", 14, full:expire())
	if random(0, 1) < ranked(0.3, 0.8, 1, 1) then
		open(ring(ranked(1, 1, 2, 3)), 0.52 * radius, "petal", 17, blown)
	end
end

local function attack(_: Enemy)
	local beat, spacing = ranked(84, 68, 60, 54), 33
	every(3 * beat + 50, function(round: number)
		local wind, turn = (-1) ^ round, random(0, 360)
		firework { color = "pink", radius = 90 }
		-- The buds lie as a sunflower's seeds do, so every one has neighbours of both other colours.
		for index = 2, 160 do
			local distance, turnToOpen = spacing * math.sqrt(index), index % #COLORS
			local delay = beat * turnToOpen + distance / 16
			spawn(blossom, turn + wind * GOLDEN_ANGLE * index, distance, COLORS[turnToOpen + 1], delay, wind)
		end
	end)
end

return festival.card {
	title = "Third Shell: A Thousand Blossoms",
	boss = cast.tamaya,
	health = 1250,
	seconds = 42,
	attack = attack,
}
