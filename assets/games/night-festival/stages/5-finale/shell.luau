--!strict
-- Lobs a shell from the task's owner to (x, y), and returns when it is there. It is harmless all the way.
local FLIGHT = 36

return function(from: Enemy, x: number, y: number, color: Color)
	local fromX, fromY = from:position()
	assert(fromX and fromY, "it has gone")
	local across, down = x - fromX, y - fromY
	fire {
		angle = atan2(down, across),
		speed = 2 * math.sqrt(across * across + down * down) / FLIGHT,
		shape = "flame",
		color = color,
		warmup = FLIGHT,
		motion = motion:brake(FLIGHT):vanish(),
	}
	wait(FLIGHT)
end
