from cardproof.cli import main

main()
