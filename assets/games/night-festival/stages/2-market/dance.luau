--!strict
-- Circles of dancers spread from the drum, hand in hand: keep step, and slip through when they let go to clap.
local festival = require("@pack/lib/festival")
local cast = require("./cast")

-- In frames, at the tempo of his music. A figure of the dance is eight beats, and a verse three figures.
local BEAT = 21
local FIGURE, VERSE = 8 * BEAT, 24 * BEAT
-- The bullets in one arm.
local ARM = 4
local ROBES = { { "red", "pink" }, { "orange", "gold" }, { "magenta", "violet" } }

-- One circle, which turns by `way`, 1 or -1, and first reaches out after `lead` frames.
local function circle(way: number, robe: { string }, lead: number)
	local count, reach = math.round(ranked(5, 8, 12, 12)), ranked(0.18, 0.58, 0.82, 0.86)
	local pace, turn, first = ranked(0.55, 0.65, 0.7, 0.75), way * ranked(0.02, 0.07, 0.1, 0.13), random(0, 360)
	local walking = motion:orbit(turn):wait(lead)
	for joint = 1, ARM do
		for side = -1, 1, 2 do
			-- A folded arm trails behind its dancer, and catches up as it stretches along the circle.
			local stretch = side * joint / ARM * reach * 180 / count / (3 * BEAT)
			local trail = joint * 7 / (3 * BEAT)
			local figure = motion:orbit(turn + stretch):speed(pace + trail):wait(3 * BEAT)
			figure = figure:orbit(turn):speed(pace):wait(BEAT)
			figure = figure:orbit(turn - stretch):speed(pace - trail):wait(3 * BEAT)
			figure = figure:orbit(turn):speed(pace):wait(BEAT)
			fire {
				ring(count),
				angle = first + side * joint * 0.6,
				offset = 38 - joint * 7,
				speed = pace,
				size = 11,
				color = robe[2],
				margin = 30,
				motion = walking:loop(figure),
			}
		end
	end
	fire {
		ring(count),
		angle = first,
		offset = 42,
		speed = pace,
		shape = "dance-fan",
		size = 28,
		hitbox = 4.5,
		color = robe[1],
		motion = walking,
	}
end

local function attack(_: Enemy)
	local gap = BEAT * math.round(ranked(10, 6, 5, 4))
	every(gap, function(round: number)
		-- Circles that turn opposite ways clap by turns.
		local lead = (round % 2 * FIGURE / 2 - (round - 1) * gap) % FIGURE
		circle(round % 2 * 2 - 1, ROBES[round % #ROBES + 1], lead)
	end)
	every(FIGURE / 2, function()
		sound("paddle", { pitch = -12 })
		view { zoom = 1.012 }
		view({ zoom = 1 }, 14, "out")
	end)
	-- The second verse adds the drum, and the third its sticks.
	wait(VERSE)
	every(BEAT * ranked(16, 6, 4, 4), function()
		local boom = motion:ease(ranked(1.1, 1.5), 25)
		fire { ring(ranked(5, 9, 15, 21)), aim = true, speed = 3, color = "lime", size = 14, motion = boom }
	end)
	wait(VERSE)
	every(BEAT * ranked(24, 6, 4, 3), function()
		fire { line(2, 44), stack(ranked(1, 5), 0.15), aim = true, speed = 1.7, shape = "knife", color = "cyan" }
	end)
end

return festival.card {
	title = "Last Dance: Round the Drum Tower",
	boss = cast.dondoko,
	seconds = 30,
	survival = true,
	y = 190,
	attack = attack,
}
