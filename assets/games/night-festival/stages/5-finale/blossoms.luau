--!strict
-- Buds spiral out and bloom one colour at a time: step off the outlines before they open, into the garland that has just faded.
local festival = require("@pack/lib/festival")
local cast = require("./cast")

local COLORS = { "pink", "cyan", "gold" }
local GOLDEN_ANGLE = 137.508
-- Frames for a bud to fly out, as an outline, to open, as a harmless ghost, and in flower.
local FLIGHT, WARNING, OPENING, GHOST, HOLD = 60, 30, 16, 36, 22

local function blossom(angle: number, distance: number, color: string, delay: number, wind: number)
	local x, y, radius = 192 + distance * cos(angle), 112 + distance * sin(angle), ranked(19, 27, 34, 38)
	if x < -20 or x > 404 or y < -20 or y > 468 then
		return
	end
	local bud = sprite { figure = "blossom-line", x = 192, y = 112, size = 6, color = color, layer = "backdrop" }
	bud:set({ x = x, y = y, size = 15, angle = angle - 72 }, FLIGHT, "out")
	wait(FLIGHT + delay)
	bud:set({ size = 2 * radius + 8, angle = angle, opacity = 0.85 }, WARNING / 2, "out")
	wait(WARNING)
	bud:remove(OPENING + GHOST)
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
			opacity = 0.5,
			warmup = OPENING + GHOST,
			margin = 60,
			motion = after,
		}
	end
	local full = motion:brake(OPENING):wait(GHOST - 6):look({ opacity = 1 }):wait(HOLD + 6)
	local blown = full:look({ spin = 4 * wind }):face(90 - 25 * wind):scatter(60):ease(ranked(1, 1.3, 1.5, 1.6), 50)
	open(rose(5, 35, 0.5), radius, "pellet", 9, full:expire())
	open(ring(5), 0.52 * radius, "petal", 22, full:expire())
	open(ring(1), 0, "star", 14, full:expire())
	if random(0, 1) < ranked(0.15, 0.75, 1, 1) then
		open(ring(ranked(1, 1, 2, 3)), 0.52 * radius, "petal", 17, blown)
	end
end

local function attack(_: Enemy)
	local beat, spacing = ranked(116, 88, 68, 57), 33
	every(3 * beat + 50, function(round: number)
		local wind, turn = (-1) ^ round, random(0, 360)
		firework { color = "pink", radius = 90 }
		fire { fan(ranked(1, 3, 5, 7), 14), aim = true, speed = 1.8, shape = "butterfly", color = "violet" }
		-- The buds lie as a sunflower's seeds do, so each colour winds out in garlands of its own.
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
