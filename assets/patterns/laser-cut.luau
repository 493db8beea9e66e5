--!strict
-- An ellipse erases the middle of a laser, and both ends fly on.
setup { title = "Laser Cut" }

local count = param("count", 1, { min = 1, max = 15, whole = true })

local X, Y, ANGLE, SPEED, LENGTH = 30, 30, 50, 2, 200
local DELAY = 110
local middle = SPEED * DELAY - LENGTH / 2

while true do
	laser { line(count, 14), x = X, y = Y, angle = ANGLE, speed = SPEED, length = LENGTH, width = 12, color = "lime" }
	wait(DELAY)
	erase { x = X + middle * cos(ANGLE), y = Y + middle * sin(ANGLE), radiusX = 32, radiusY = 60, angle = ANGLE }
	wait(270)
end
