--!strict
-- She throws rice dough, and pounds it until the strand snaps: pick a side of each strand, and keep off the lump.
local festival = require("@pack/lib/festival")
local cast = require("./cast")

local THROW, BEAT, BEATS = 50, 44, 3
local COLORS = { "pink", "white", "lime" }

-- A mallet comes down on (x, y) on each beat, and flattens a drooping ring out of the lump.
local function pound(lump: Bullets, x: number, y: number, color: string)
	local mallet = sprite { figure = "hare-mallet", x = x - 55, y = y - 30, size = 150, angle = -40, opacity = 0 }
	mallet:follow(lump)
	for _ = 1, BEATS do
		mallet:set({ angle = -80, opacity = 1 }, BEAT - 8, "out")
		wait(BEAT - 6)
		mallet:set({ angle = 0 }, 6, "in")
		wait(6)
		sound("wall", { x = x, pitch = -10 })
		fire {
			ring(ranked(6, 23, 31, 34)),
			x = x,
			y = y,
			angle = random(0, 360),
			speed = ranked(1.1, 1.9),
			scaleX = 1.25,
			color = color,
			warmup = 24,
			motion = motion:gravity(0, 0.012, ranked(0.1, 1, 1.3, 1.4)),
		}
	end
	mallet:remove(15)
end

local function dough(hare: Enemy, toX: number, toY: number, color: string)
	local count = math.round(ranked(15, 28, 33, 36))
	local lump = fire { speed = 0, shape = "orb", size = 44, color = color }
	local strand = fire { stack(count, 0), speed = 0, size = 12, color = color, warmup = THROW }
	local xs, ys, sizes = {}, {}, {}
	local across = 0
	for age = 1, THROW + BEAT * BEATS do
		local x, y = hare:position()
		assert(x and y, "it has gone")
		local thrown, strain = sin(90 * math.min(age / THROW, 1)), math.max(age - THROW, 0) / (BEAT * BEATS)
		local dx, dy = (toX - x) * thrown, (toY - y) * thrown
		across = atan2(dy, dx) + 90
		lump:place(x + dx, y + dy)
		for bead = 1, count do
			-- The beads draw away from the middle, so that the strand necks before it snaps.
			local even = bead / (count + 1)
			local along = even - 0.15 * strain * sin(360 * even)
			local twang = 14 * strain * sin(360 * along) * sin(age * 360 / BEAT)
			xs[bead], ys[bead] = x + dx * along + twang * cos(across), y + dy * along + twang * sin(across)
			sizes[bead] = 17 - (3 + 5 * strain) * sin(180 * along)
		end
		strand:arrange { x = xs, y = ys, size = sizes }
		if age == THROW then
			spawn(pound, lump, toX, toY, color)
		end
		wait(1)
	end
	sound("paddle", { x = toX, pitch = 7 })
	lump:steer(motion:expire())
	for bead = 1, count do
		local whip = motion:face(across - 90 + (bead % 2 * 2 - 1) * (25 + 80 * bead / count))
		strand:get(bead):steer(whip:ease(ranked(1, 1.7) * (1 + 0.5 * sin(180 * bead / count)), 40))
	end
end

local function attack(hare: Enemy)
	every(ranked(160, 78, 60, 54), function(round: number)
		local way, playerX = round % 2 * 2 - 1, player()
		spawn(
			dough,
			hare,
			math.clamp(playerX + way * random(60, 130), 70, 350),
			random(ranked(230, 280), ranked(270, 330)),
			COLORS[round % 3 + 1]
		)
		hare:move(192 - 36 * way, 90, 60)
		wait(30)
		fire { fan(ranked(1, 3, 5, 7), 17), stack(3, 0.15), aim = true, speed = 1.6, shape = "rice", color = "gold" }
	end)
end

return festival.card {
	title = "Mochi Sign: Pound, Stretch and Snap",
	boss = cast.mochizuki,
	health = 1200,
	seconds = 42,
	y = 90,
	attack = attack,
}
