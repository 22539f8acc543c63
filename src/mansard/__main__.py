from mansard.cli.main import main

main()
