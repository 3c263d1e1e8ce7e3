# Payments and transfers. A network that the call does not name counts as the real one.

# Stripe's program works on test data unless it is told otherwise.
program stripe
  syntax any-flags
  flags --live --api-key=text -p|--project-name=text -d|--data=text -c|--confirm
  sub **
  sub list|list_*|retrieve|retrieve_*|get|search|tail|status|version|open|resources
  sub config
    flags --list
    rule secret: reveals if --list
      yes stripe config --list => reveals
      no  stripe config --set color off
    rule change: configures unless --list
      yes stripe config --set color off => configures
      no  stripe config --list
  sub listen
    flags --print-secret
    rule listen: works
      yes stripe listen --forward-to localhost:3000/hook => works
    rule secret: reveals if --print-secret
      yes stripe listen --print-secret => reveals
      no  stripe listen
  sub create|create_*|update|delete|delete_*|cancel|post|confirm|capture|pay|*_invoice|resend|trigger|fixtures|reverse|refund|attach|detach|close|expire|resume|reject|approve|release|mark_*
    rule live: pays if --live or --api-key ~ ?k_live*|$*live*|$*prod* or $STRIPE_API_KEY ~ ?k_live*|$*live*|$*prod*
      says changes live payment data with {}
      yes stripe refunds create --charge ch_1 --live => pays
      yes stripe payouts create --api-key "$STRIPE_LIVE_KEY" => pays
      yes STRIPE_API_KEY=sk_live_1 stripe invoices pay in_1 => pays
      no  stripe trigger payment_intent.succeeded
    rule test: sends 'api.stripe.com'
      yes stripe trigger payment_intent.succeeded => sends

# Foundry. Most of cast's many subcommands only read or convert.
program cast
  syntax any-flags
  flags -r|--rpc-url=url -c|--chain=text --private-key=text --account=text --value=text -f|--from=text
  sub call|balance|block*|chain*|client|code*|estimate|gas-price|base-fee|logs|nonce|receipt|tx|storage|run|age|interface
  sub to-*|from-*|abi-*|4byte*|calldata*|decode-*|sig*|keccak*|compute-address|*-name|lookup-address|parse-*|format-*
  sub send|s|publish|p|transfer|approve|mint|burn
    rule send: pays on -r $ETH_RPC_URL unless -r ~ *sepolia*|*holesky*|*hoodi*|*goerli*|*amoy*|*fuji*|*testnet*|*devnet*|*anvil*|*local_*|*_local* or $ETH_RPC_URL ~ *sepolia*|*testnet*
      says sends a transaction, which cannot be taken back, with {}
      yes cast send 0x11 --value 2ether --rpc-url https://rpc.example.com => pays
      yes cast send 0x11 --value 2ether -r http://127.0.0.1:8545 => pays as local
      no  cast send 0x11 --value 2ether --rpc-url "$SEPOLIA_RPC_URL"
    rule network: sends -r
      yes cast publish 0x02 -r https://sepolia.example.com => sends
  sub erc20|erc20-token
    operands command:command...
    rule token: runs 'cast' command
      yes cast erc20 transfer 0x11 0x22 5 => pays
  sub wallet|w
    sub address|list|ls|verify
    sub private-key|pk|decrypt-keystore|dk
      rule secret: reveals
        yes cast wallet decrypt-keystore main => reveals

program forge
  syntax any-flags
  flags -r|-f|--rpc-url|--fork-url=url --broadcast|--resume --private-key=text --account=text
  sub build|b|compile|test|t|fmt|lint|coverage|snapshot|inspect|doc|clean|install|remappings|tree|config
    rule work: works
      yes forge test -vvv => works
  sub script|create
    rule send: pays on -r if --broadcast and -r unless -r ~ *sepolia*|*holesky*|*hoodi*|*goerli*|*amoy*|*fuji*|*testnet*|*devnet*|*anvil*|*local_*|*_local*
      says sends transactions, which cannot be taken back, with {}
      yes forge script Pay.s.sol --rpc-url mainnet --broadcast => pays
      no  forge script Pay.s.sol --rpc-url mainnet
      no  forge script Pay.s.sol --rpc-url sepolia --broadcast
    rule code: opaque
      yes forge script Pay.s.sol => gap

program hardhat truffle
  syntax any-flags
  flags --network=text
  sub compile|build|test|node|clean|check|coverage|typechain|flatten
    rule work: works
      yes hardhat test => works
  sub run|deploy|ignition|migrate|exec
    rule send: pays if --network unless --network ~ hardhat*|local*|dev*|default|ganache|anvil|*test*|*sepolia*|holesky|hoodi|goerli|*amoy|*mumbai|*fuji
      says runs {} on a real network, where it may spend funds
      yes hardhat run scripts/pay.js --network mainnet => pays
      no  hardhat run scripts/pay.js --network localhost
    rule code: opaque
      yes hardhat run scripts/pay.js => gap

program solana spl-token
  syntax any-flags
  flags -u|--url=url -k|--keypair=path -C|--config=path --sign-only
  sub **
  sub balance|address|account|accounts|account-info|supply|show|display|get|confirm|logs|slot|epoch*|block*|stakes|validators|transaction-*|cluster-*|rent|fees
  sub airdrop|set
    rule work: works
      yes solana airdrop 2 => works
  sub transfer|pay|withdraw-*|delegate-stake|create-*|deploy|upgrade|close|burn|mint|approve|wrap|authorize
    rule send: pays on -u unless --sign-only or -u ~ d|t|l|*devnet*|*testnet*
      says sends a transaction, which cannot be taken back, with {}
      yes solana transfer 9xQe 5 => pays
      yes solana transfer 9xQe 5 -u localhost => pays as local
      no  solana transfer 9xQe 5 --url devnet
    rule network: sends -u
      yes solana program deploy a.so -u devnet => sends

program bitcoin-cli litecoin-cli dogecoin-cli
  syntax any-flags long-flags
  flags -regtest|-testnet|-testnet4|-signet -chain=text -rpcwallet=text -named
  sub get*|decode*|estimate*|validate*|listunspent|listtransactions|listwallets|uptime
  sub send|sendtoaddress|sendmany|sendall|sendrawtransaction|bumpfee
    rule send: pays unless -regtest or -chain ~ regtest|test*|signet
      yes bitcoin-cli sendtoaddress bc1q 0.5 => pays
      no  bitcoin-cli -regtest sendtoaddress bcrt1q 0.5
    rule network: sends
      yes bitcoin-cli -signet sendtoaddress tb1q 0.5 => sends
  sub dumpprivkey
    rule secret: reveals
      yes bitcoin-cli dumpprivkey bc1q => reveals

program lncli lightning-cli electrum
  syntax any-flags
  flags -n|--network=text --testnet|--regtest|--signet
  sub getinfo|getbalance|*balance|list*|decode*
  sub pay|payinvoice|sendpayment|sendcoins|sendmany|keysend|withdraw|openchannel|fundchannel|broadcast|lnpay
    rule send: pays unless --testnet or -n ~ regtest|test*|si?net
      yes lncli payinvoice lnbc1 => pays
      no  lncli --network regtest payinvoice lnbcrt1
    rule network: sends
      yes electrum --testnet broadcast 02 => sends
