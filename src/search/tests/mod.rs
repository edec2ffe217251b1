mod brute_force;
mod plain;
mod rules;
