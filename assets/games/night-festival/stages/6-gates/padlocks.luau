--!strict
-- Padlocks swing on chains and armour her: break each one, and stand clear as its chain comes down.
local festival = require("@pack/lib/festival")
local cast = require("./cast")

local TOP, LINKS = 96, 12
local COLORS = { "lime", "cyan", "violet", "pink" }

-- Swings a padlock below the boss, and returns once it is broken.
local function padlock(index: number)
	local color, reach = COLORS[index], 70 + 18 * index
	local lock = enemy { figure = "padlock", color = color, radius = 17, health = 150, drops = { point = 4 } }
	local chain = fire { stack(LINKS, 0), speed = 0, shape = "ring", size = 11, color = "gold", sturdy = true }
	lock:spawn(function()
		wait(40 + 12 * index)
		every(ranked(56, 39, 29, 22), function()
			local curl = motion:turn(0.35 * (-1) ^ index, 150)
			fire {
				ring(ranked(18, 24, 30, 36)),
				aim = true,
				speed = ranked(1.7, 2.6),
				shape = "crystal",
				color = color,
				motion = curl,
			}
		end)
	end)
	local age = 0
	while lock:alive() do
		age += 1
		local angle, length = 90 + 62 * sin(age * (1.3 - 0.12 * index) + 90 * index), reach * math.min(age / 40, 1)
		local dx, dy = length * cos(angle), length * sin(angle)
		for link = 1, LINKS do
			chain:get(link):place(192 + dx * link / (LINKS + 1), TOP + dy * link / (LINKS + 1))
		end
		lock:move(192 + dx, TOP + dy)
		wait()
	end
	sound("volley")
	local falling = motion:gravity(0, 0.02, ranked(1.6, 2.2))
	chain:steer(motion:face(-90):split {
		spread(ranked(2, 3, 4, 5), 200, 0.4),
		speed = 0.8,
		shape = "ring",
		size = 11,
		color = "gold",
		motion = falling,
	})
end

local function attack(kagiya: Enemy)
	local locks = 0
	-- Her own fire quickens as the padlocks' thins.
	every(1, function(round: number)
		fire {
			ring(ranked(10, 14, 17, 20)),
			angle = round * 13.7,
			speed = ranked(1.7, 2.2),
			shape = "rice",
			color = "white",
		}
		wait(9 + 7 * locks)
	end)
	while true do
		locks = #COLORS
		kagiya:set { damageRate = 0.1 }
		local armour = enemy { figure = "key-ward", radius = 34, color = "gold", shootable = false, touchable = false }
		for index = 1, locks do
			spawn(function()
				padlock(index)
				locks -= 1
			end)
		end
		repeat
			wait()
		until locks == 0
		armour:remove()
		firework { color = "gold", radius = 70 }
		kagiya:set { damageRate = 1 }
		wait(420)
	end
end

return festival.card {
	title = "Storehouse Sign: Four Padlocks and a Grudge",
	boss = cast.kagiya,
	health = 480,
	seconds = 60,
	y = TOP,
	attack = attack,
}
