#version 330 core
uniform vec3 offset, sky, lines;
uniform float cell, reach, shading;
uniform sampler2DShadow shadow;
in vec3 place, fromSun, shade;
in float steepness;
out vec4 pixel;

// How much of this pixel the lines at whole numbers cover, along each axis. They fade where they would crowd.
vec3 cover(vec3 at, vec3 width) {
    return max(1 - abs(fract(at - 0.5) - 0.5) / width, 0) * clamp(1.15 - 3 * width, 0, 1);
}

void main() {
    vec3 at = (place + offset) / cell;
    vec3 width = fwidth(at) + 1e-6;
    // An axis along which the surface does not run has no lines. Those of z are contours, which level ground lacks.
    vec3 shown = step(0.001 * max(width.x, max(width.y, width.z)), width) * vec3(1, 1, min(1, 8 * steepness));
    vec3 grid = shown * (0.11 * cover(at, width) + 0.16 * cover(at / 10, width / 10));
    vec3 ground = mix(shade, lines, max(grid.x, max(grid.y, grid.z)));
    // Ground beyond the map's depth is behind all that is in it.
    ground *= 0.52 + 0.48 * texture(shadow, vec3(fromSun.xy, min(fromSun.z, 0.999)));
    float haze = min(1, length(place) / reach);
    pixel = vec4(shading > 0 ? shade : mix(ground, sky, haze * (2 - haze) * smoothstep(0, 0.25, haze)), 1);
}
