--!strict
-- Circles of dancers spread from the drum, hand in hand: keep step with a gap, and slip through when they let go to clap.
local festival = require("@pack/lib/festival")
local cast = require("./cast")

local X, Y = 192, 190
-- In frames, at the tempo of his music. A figure of the dance is eight beats, and a verse three figures.
local BEAT = 21
local FIGURE, VERSE = 8 * BEAT, 24 * BEAT
-- The bullets in one arm, and the radius at which the last dancer has left the field.
local ARM, OUTERMOST = 4, 350
local ROBES = { { "red", "pink" }, { "orange", "yellow" }, { "magenta", "white" } }

local function smooth(share: number): number
	return (1 - cos(180 * math.clamp(share, 0, 1))) / 2
end

-- One circle. `way` is 1 or -1, and those that turn opposite ways clap by turns.
local function circle(way: number, robe: { string }, start: number)
	local count, reach = math.round(ranked(8, 10, 12, 13)), ranked(0.5, 0.74, 0.9, 0.95)
	local pace, first = ranked(0.6, 0.7, 0.75, 0.8), random(0, 360)
	local dancers = fire { ring(count), speed = 0, shape = "dance-fan", size = 28, color = robe[1], margin = 400 }
	local arms = fire { ring(count * 2 * ARM), speed = 0, shape = "rice", size = 15, color = robe[2], margin = 400 }
	for age = 0, OUTERMOST / pace do
		local radius, time = 16 + pace * age, frame() - start + (1 + way) * FIGURE / 4
		-- They surge on every other beat.
		local turned = first + way * ranked(0.08, 0.17) * (age + 5 * sin(time * 180 / BEAT))
		local beat = time % FIGURE / BEAT
		local held = smooth(beat / 1.5) - smooth((beat - 3) / 1.5)
		local swing, gap = 165 - (75 - 180 / count) * held, reach * radius * sin(180 / count) / (ARM + 0.5)
		local bodies, hands = { x = {}, y = {}, angle = {} }, { x = {}, y = {}, angle = {} }
		local function put(
			into: { x: { number }, y: { number }, angle: { number } },
			x: number,
			y: number,
			angle: number
		)
			table.insert(into.x, x)
			table.insert(into.y, y)
			table.insert(into.angle, angle)
		end
		for dancer = 1, count do
			local facing = turned + 360 * dancer / count
			local x, y = X + radius * cos(facing), Y + radius * sin(facing)
			put(bodies, x, y, facing + 25 * sin(time * 180 / BEAT))
			for side = -1, 1, 2 do
				local angle = facing + side * swing
				for joint = 1, ARM do
					put(hands, x + joint * gap * cos(angle), y + joint * gap * sin(angle), angle)
				end
			end
		end
		dancers:arrange(bodies :: any)
		arms:arrange(hands :: any)
		wait(1)
	end
	dancers:remove()
	arms:remove()
end

local function attack(_: Enemy)
	local start = frame()
	every(BEAT * ranked(7, 5, 4.5, 4), function(round: number)
		spawn(circle, if round % 2 == 0 then 1 else -1, ROBES[round % #ROBES + 1], start)
	end)
	every(FIGURE / 2, function()
		sound("paddle", { pitch = -12 })
		view { zoom = 1.012 }
		view({ zoom = 1 }, 14, "out")
	end)
	-- The second verse adds the drum, and the third its sticks.
	wait(VERSE)
	every(BEAT * ranked(8, 6, 4, 4), function()
		local boom = motion:ease(ranked(1.1, 1.5), 25)
		fire { ring(ranked(7, 13, 19, 27)), aim = true, speed = 3, color = "lime", size = 14, motion = boom }
	end)
	wait(VERSE)
	every(BEAT * ranked(8, 6, 4, 3), function()
		fire { line(2, 44), stack(ranked(2, 5), 0.15), aim = true, speed = 1.7, shape = "knife", color = "cyan" }
	end)
end

return festival.card {
	title = "Last Dance: Round the Drum Tower",
	boss = cast.dondoko,
	seconds = 30,
	survival = true,
	y = Y,
	attack = attack,
}
