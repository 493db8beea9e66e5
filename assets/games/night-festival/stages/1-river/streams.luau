--!strict
-- Five streams wind into one whirlpool, which flings them out again: stay low, and cross each colour in turn.
local festival = require("@pack/lib/festival")
local cast = require("./cast")
local water = require("./water")

local COLORS = { "violet", "blue", "cyan", "lime", "gold" }
local FLOW, RADIUS, POUR = 3, 34, 72
-- The turn, in degrees a frame, that keeps a drop on the whirlpool's rim.
local TURN = math.deg(FLOW / RADIUS)

local function spring(index: number): (number, number)
	return 192 + 84 * (index - 3), 34 + 16 * (index - 3) ^ 2
end

-- Each drop meets the rim at a tangent, and rides it for longer than the last, so the stream leaves as a spiral.
local function pour(index: number, poolX: number, poolY: number, spin: number)
	local x, y = spring(index)
	local distance = math.sqrt((poolX - x) ^ 2 + (poolY - y) ^ 2)
	local angle = atan2(poolY - y, poolX - x) - spin * math.deg(math.asin(RADIUS / distance))
	local run = math.sqrt(distance ^ 2 - RADIUS ^ 2) / FLOW
	local winding = motion:wave(24, run / 2):wait(run):wave(0, 2):face(angle)
	local drops, first = math.round(ranked(18, 24, 36, 54)), random(200, 260)
	water.ripple(x, y, 90, COLORS[index])
	for drop = 1, drops do
		local riding = winding:turn(spin * TURN, (first + 360 * drop / drops) / TURN)
		riding = riding:ease(ranked(0.9, 1.3, 2.2, 2.7), 30)
		fire {
			x = x,
			y = y,
			angle = angle,
			speed = FLOW,
			shape = "rice",
			color = COLORS[index],
			motion = water.thinned(riding, drop + index, ranked(0.14, 0.66, 1, 1), 30),
		}
		wait(POUR * drop // drops - POUR * (drop - 1) // drops)
	end
end

local function attack(_: Enemy)
	for index, color in COLORS do
		local x, y = spring(index)
		sprite({ figure = "river-whirl", x = x, y = y, size = 40, color = color }):set({ angle = 7200 }, 2400, "linear")
	end
	every(ranked(185, 125, 55, 30), function(round: number)
		local spin = if round % 2 == 0 then 1 else -1
		local x, y = 192 + spin * random(20, 70), random(185, 210)
		local pool = sprite { figure = "river-whirl", x = x, y = y, size = 30, color = "cyan", opacity = 0.4 }
		pool:set({ size = 150, angle = 600 * spin }, 240, "out")
		pool:remove(240)
		for index in COLORS do
			spawn(pour, index, x, y, spin)
		end
		wait(45)
		fire { ring(ranked(1, 5, 13, 32)), aim = true, speed = ranked(1, 2.2), shape = "butterfly", color = "pink" }
	end)
end

return festival.card {
	title = "Current Sign: Where Five Streams Meet",
	boss = cast.hasu,
	health = 1000,
	seconds = 40,
	y = 96,
	attack = attack,
}
