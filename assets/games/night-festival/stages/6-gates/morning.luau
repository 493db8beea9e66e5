--!strict
-- Five keys join her ring one by one, and each adds its own fire: learn each while there is room to.
local festival = require("@pack/lib/festival")
local cast = require("./cast")
local fadeIn = require("./fade-in")

local HEALTH, Y = 1700, 124

-- What each key fires, and how many frames apart.
local KEYS: { { color: string, gap: number, volley: (color: string, round: number) -> () } } = {
	{
		color = "gold",
		gap = 40,
		volley = function(color: string, round: number)
			fire {
				ring(ranked(16, 20, 25, 30)),
				angle = round * 7,
				speed = ranked(1.7, 2.4),
				shape = "rice",
				color = color,
			}
		end,
	},
	{
		color = "cyan",
		gap = 64,
		volley = function(color: string, round: number)
			local curl = motion:turn(0.4 * (-1) ^ round, 170)
			fire { ring(ranked(15, 21, 26, 31)), speed = ranked(1.4, 2), shape = "crystal", color = color, motion = curl }
		end,
	},
	{
		color = "pink",
		gap = 110,
		volley = function(color: string)
			fire { fan(ranked(1, 3), 34), stack(5, 0.2), aim = true, speed = 1.7, shape = "knife", color = color }
		end,
	},
	{
		color = "lime",
		gap = 170,
		volley = function(color: string)
			laser {
				ring(ranked(5, 6, 8, 10)),
				angle = random(0, 360),
				speed = 2.2,
				width = 9,
				length = 90,
				color = color,
			}
		end,
	},
	{
		color = "orange",
		gap = 80,
		volley = function(color: string)
			-- The charcoal shells that her house made before there were colours.
			local x, y, droop = random(50, 334), random(50, 130), motion:ease(0.3, 50):gravity(0, 0.012, 1)
			firework { x = x, y = y, color = color, radius = 60 }
			fire {
				ring(ranked(14, 22, 28, 34)),
				x = x,
				y = y,
				warmup = 24,
				shape = "star",
				size = 14,
				color = color,
				motion = droop,
			}
		end,
	},
}

local function attack(kagiya: Enemy)
	fadeIn { figure = "daybreak", x = 192, y = 224, size = 448 }
	local doors = {}
	for _, side in { -1, 1 } do
		doors[side] = fadeIn { figure = "storehouse-door", x = 192 + 96 * side, y = 224, size = 448 }
	end
	for index, key in KEYS do
		sound("prize", { pitch = 2 * index - 8 })
		for side, door in doors do
			door:set({ x = 192 + side * (90 + 6 * index ^ 2 + 8 * index) }, 90)
		end
		enemy({ radius = 15, figure = "door-key", color = key.color, shootable = false }, function(self: Enemy)
			every(1, function(age: number)
				local angle, reach = 72 * index + 0.7 * frame(), math.min(3 * age, 72)
				self:move(192 + reach * cos(angle), Y + 0.7 * reach * sin(angle))
			end)
			wait(30)
			every(key.gap * ranked(0.62, 0.44, 0.35, 0.28), function(round: number)
				key.volley(key.color, round)
			end)
		end)
		-- The next comes with damage or with time, so that holding fire does not keep it away.
		local due = frame() + 480
		repeat
			wait()
		until frame() >= due or kagiya:health() < HEALTH * (1 - 0.15 * index)
	end
end

return festival.card {
	title = "Last Key: Unlocking the Morning",
	boss = cast.kagiya,
	health = HEALTH,
	seconds = 60,
	y = Y,
	drops = { point = 40 },
	attack = attack,
}
