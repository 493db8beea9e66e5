--!strict
-- He hides under one of three shuffling cups: keep your eye on his, and be beneath it when the other two spill.
local festival = require("@pack/lib/festival")
local cast = require("./cast")

local PLACES, TABLE, LIFTED = { 72, 192, 312 }, 128, 52

-- Slides a cup round a half ellipse, shedding coins. The two of a pair pass on opposite sides.
local function slide(cup: Enemy, from: number, to: number, frames: number)
	local falling = motion:accelerate(0.02, ranked(1.2, 1.5, 1.7, 2))
	local gap = math.round(ranked(38, 13, 8, 5))
	for age = 1, frames do
		local turned = 180 * age / frames
		local x, y = (from + to) / 2 + (from - to) / 2 * cos(turned), TABLE + 42 * math.sign(to - from) * sin(turned)
		cup:move(x, y)
		if age % gap == 0 then
			fire {
				fan(ranked(1, 2, 2, 3), 38),
				x = x,
				y = y + 30,
				angle = 90 + random(-10, 10),
				speed = 0.4,
				shape = "gold-coin",
				size = 17,
				hitbox = 3,
				spin = 4,
				color = "gold",
				motion = falling,
			}
		end
		wait(1)
	end
end

-- What a wrong guess wins: a heap that fills the lane beneath its cup.
local function spill(x: number)
	for row = 1, ranked(2, 7, 12, 18) do
		fire {
			line(ranked(2, 3, 4, 5), ranked(60, 42, 31, 26)),
			x = x + 9 * sin(row * 70),
			y = TABLE,
			speed = 0.5,
			shape = "star",
			color = if row % 2 == 0 then "magenta" else "pink",
			motion = motion:wave(10, 70):accelerate(0.035, ranked(1.6, 2.8)),
		}
		wait(ranked(26, 13, 8, 5))
	end
end

local function attack(dondoko: Enemy)
	local cups: { Enemy } = {}
	for place, x in PLACES do
		cups[place] = enemy { x = x, y = -20, radius = 28, figure = "trick-cup", shootable = false, touchable = false }
	end
	local function lower(y: number)
		for place, cup in cups do
			cup:move(PLACES[place], y, 20)
		end
		wait(20)
	end
	local his = cups[2]
	lower(LIFTED)
	for round = 1, math.huge do
		lower(TABLE)
		-- He waits above the field, where neither his aura nor a homing shot can give him away.
		dondoko:move(192, -400)
		sound("wall", { pitch = -10 })
		wait(15)
		local frames = math.round(math.max(ranked(52, 44, 36, 32) - 3 * round, 22))
		for _ = 1, 190 // frames do
			local one = math.random(3)
			local other = (one + math.random(2) - 1) % 3 + 1
			spawn(slide, cups[one], PLACES[one], PLACES[other], frames)
			sound("paddle", { x = PLACES[one] })
			slide(cups[other], PLACES[other], PLACES[one], frames)
			cups[one], cups[other] = cups[other], cups[one]
		end
		wait(45)
		for place, cup in cups do
			if cup == his then
				dondoko:move(PLACES[place], TABLE)
				firework { x = PLACES[place], y = TABLE, color = "gold", radius = 70 }
			else
				spawn(spill, PLACES[place])
			end
		end
		lower(LIFTED)
		for _ = 1, ranked(2, 4, 4, 4) do
			wait(ranked(100, 50, 50, 50))
			fire {
				ring(ranked(5, 14, 22, 32)),
				aim = true,
				speed = ranked(1.2, 1.7, 1.9, 2.1),
				shape = "ring",
				color = "lime",
			}
		end
	end
end

return festival.card {
	title = "Back Stall: Find the Drum",
	boss = cast.dondoko,
	health = 520,
	seconds = 47,
	y = TABLE,
	attack = attack,
}
