// The top of the sky: stars stream out from a vast moon, and the world's rim turns far below.
fn backdrop(p: vec2f) -> vec3f {
    let moon = (p - vec2f(0.0, 0.13)) / 0.33;
    let radius = length(moon);
    var colour = vec3f(0.008, 0.008, 0.032) + vec3f(0.05, 0.045, 0.12) / (0.4 + radius * radius);

    let around = atan2(moon.x, moon.y) / TAU;
    let chance = hash(vec2f(floor(around * 170.0), 5.0));
    let along = fract(1.2 / radius + scene.time * (0.05 + 0.1 * chance.x) + chance.y);
    let thin = saturate(1.0 - abs(fract(around * 170.0) - 0.5) * radius * 5.0);
    colour += vec3f(0.17, 0.18, 0.28) * thin * saturate(1.0 - along * 22.0) * chance.x;
    let halo = fract(radius * 1.6 - scene.time * 0.14);
    colour += vec3f(0.022, 0.016, 0.028) * halo * halo * saturate(2.4 - radius);

    if radius < 1.02 {
        // Spread toward the limb, as on a ball.
        let ground = moon * (1.0 + 0.35 * radius * radius * radius) + vec2f(scene.time * 0.012, 0.0);
        let seas = wave(ground.x * 0.5 + 0.2 * wave(ground.y * 0.9)) + wave(ground.y * 0.6 + 0.2 * wave(ground.x * 1.1 + 0.3));
        let pit = hash(floor(ground * 3.0));
        let crater = (fract(ground * 3.0) - 0.35 - 0.3 * pit) / (0.06 + 0.26 * pit.x * pit.y);
        let bowl = inside(length(crater) - 1.0, 0.12);
        let shade = 1.0 - 0.12 * inside(seas + 0.5, 0.06) - 0.1 * inside(seas - 0.3, 0.06) + bowl * (0.1 * crater.y - 0.1);
        let face = vec3f(0.115, 0.125, 0.215) * shade + vec3f(0.06, 0.065, 0.07) * smoothstep(0.75, 1.0, radius);
        colour = mix(colour, face, inside((radius - 1.0) * 0.33, scene.pixel * 2.0));
    }

    let below = p.y - 0.86 - 0.4 * p.x * p.x;
    let far = 0.12 / (max(below, 0.0) + 0.035);
    let billows = fract(far * 3.0 + scene.time * 0.3 + 0.25 * abs(wave(p.x * far * 2.2)));
    colour += vec3f(0.025, 0.06, 0.11) / (1.0 + abs(below) * 30.0);
    colour = mix(colour, vec3f(0.012, 0.022, 0.06) + vec3f(0.011, 0.017, 0.028) * far * billows, inside(-below, scene.pixel * 3.0));
    return exposed(colour);
}
