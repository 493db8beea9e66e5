--!strict
-- A moon follows you and sheds a wake, while its beams home in: lead it in wide laps, never into a corner.
local festival = require("@pack/lib/festival")
local cast = require("./cast")

local RISING = 60

local function moon(angle: number, color: string, wakeColor: string)
	local linger = motion:wait(50):accelerate(0.01, ranked(0.7, 1)):expire(ranked(110, 140, 150, 160))
	local step = motion:home(2, ranked(54, 27, 22, 18)):fire {
		fan(2, 180),
		offset = 12,
		speed = 0,
		shape = "crystal",
		color = wakeColor,
		warmup = 30,
		motion = linger,
	}
	local ripple = motion:loop(step, 8):fire {
		ring(ranked(7, 13, 16, 18), 34),
		speed = 0.2,
		shape = "ring",
		size = 13,
		color = color,
		warmup = 30,
		motion = motion:wait(20):accelerate(0.02, ranked(1, 1.4)),
	}
	fire {
		angle = angle,
		speed = 0,
		shape = "bubble",
		size = 76,
		color = color,
		warmup = RISING,
		motion = motion:bounce():ease(ranked(0.4, 0.7, 0.8, 0.95), RISING):loop(ripple),
	}
end

local function attack(_: Enemy)
	moon(90, "yellow", "gold")
	wait(200)
	every(ranked(320, 180, 150, 120), function(round: number)
		local way = if round % 2 == 0 then 1 else -1
		laser {
			ring(ranked(3, 4, 5, 6)),
			angle = random(0, 360),
			speed = ranked(2, 2.6),
			width = 11,
			length = 170,
			color = "blue",
			margin = 80,
			motion = motion:turn(3 * way, 36):home(ranked(0.6, 1.1), 60),
		}
	end)
	wait(600)
	festival.hint("And so does its reflection.")
	moon(-90, "cyan", "teal")
end

return festival.card {
	title = "Full Moon: It Follows You Home",
	boss = cast.mochizuki,
	seconds = 30,
	survival = true,
	y = 170,
	drops = { power = 5, point = 16 },
	attack = attack,
}
