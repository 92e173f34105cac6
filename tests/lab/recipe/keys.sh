# shellcheck shell=bash
# RSA keys are slow to make, so each name keeps its Salt key from fleet to fleet.

salt_key() { cached "key-$1" recipe/keys.sh build_salt_key "$1"; }

build_salt_key() {
    openssl genrsa -traditional -out "$1/key.pem" 2048
    # Salt stores a public key without the last newline.
    openssl rsa -in "$1/key.pem" -pubout | head -c -1 >"$1/key.pub"
}

# give_key NAME PATH: installs that key as PATH.pem and PATH.pub.
give_key() {
    local key
    key=$(salt_key "$1")
    install -D -m 400 "$key/key.pem" "$2.pem"
    install -m 644 "$key/key.pub" "$2.pub"
}
