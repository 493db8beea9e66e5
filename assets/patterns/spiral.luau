--!strict
-- The arms turn ever faster, so they seem to stop and run backward. Each star spins, and gathers speed.
setup { title = "Accelerating Spiral" }

local arms = param("arms", 5, { min = 1, max = 12, whole = true })
local gather = motion:accelerate(0.02, ranked(1.8, 3.2))
local angle = 0

every(3, function(round: number)
	angle += round * 0.35
	local color = hsv(200 + 70 * sin(round * 2))
	fire { ring(arms, 12), y = 160, angle = angle, speed = 0.4, shape = "star", color = color, spin = 5, motion = gather }
end)
