--!strict
-- The plain attacks between Kagiya's cards.
local festival = require("@pack/lib/festival")
local cast = require("./cast")
local outline = require("./outline")

local KEY = outline.dotted({
	outline.arc(-30, 17, 0, 350),
	{ { -5, 0 }, { 46, 0 }, { 46, 25 } },
	{ { 29, 8 }, { 29, 25 } },
}, 8)

local attacks = {}

-- A key that grows to its full size, and tumbles as one piece along `angle`.
local function toss(x: number, y: number, angle: number, spin: number, color: string)
	local speed = ranked(1.4, 1.9)
	local key = outline.fire(KEY, x, y, { angle = angle, speed = speed, size = 10, color = color, margin = 100 })
	key:transform { x = x, y = y, scale = 1.05 ^ -30 }
	for age = 1, 360 do
		key:transform { x = x, y = y, rotate = spin, scale = if age <= 30 then 1.05 else 1 }
		key:apply(motion:face(angle))
		wait()
		x, y = x + speed * cos(angle), y + speed * sin(angle)
	end
end

-- Her spare keys, flung out whole.
attacks.spareKeys = festival.attack {
	boss = cast.kagiya,
	health = 800,
	seconds = 28,
	attack = function()
		every(ranked(110, 90, 78, 68), function(round: number)
			local count, first, way = math.round(ranked(6, 9)), angleToPlayer(), (-1) ^ round
			for index = 1, count do
				spawn(
					toss,
					192,
					112,
					first + 360 * (index + round / 2) / count,
					way,
					if way > 0 then "gold" else "cyan"
				)
			end
		end)
		every(50, function()
			fire { ring(ranked(10, 26)), aim = true, speed = 2.2, shape = "rice", color = "pink" }
		end)
	end,
}

-- Filings fly from a key as she cuts it, one stroke each way.
attacks.filings = festival.attack {
	boss = cast.kagiya,
	health = 800,
	seconds = 28,
	attack = function(kagiya: Enemy)
		every(36, function(round: number)
			local way, first = (-1) ^ round, random(0, 360)
			for tooth = 1, 9 do
				fire {
					ring(ranked(9, 12, 15, 18)),
					angle = first + way * tooth * 2.1,
					speed = 3.4,
					shape = "arrow",
					size = 15,
					color = if way > 0 then "gold" else "violet",
					motion = motion:ease(ranked(1.3, 1.8) + 0.16 * (tooth % 3), 40),
				}
				wait(3)
			end
			if round % 2 == 0 then
				kagiya:move(random(150, 234), random(100, 124), 34)
			end
		end)
	end,
}

return attacks
