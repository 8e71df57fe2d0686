<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1862-02-15"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="article"><head>Mayor's Court.</head>
<p>The market for tobacco is dull, with sales of ten bushels at $twelve. The market for tobacco is very unsettled, with sales of 15 boxes at $72. The Legislature on Tuesday morning laid on the table the purchase of a burying ground. The steamer Mary, Capt. Langworth, arrived on Thursday morning from Mount Fairfield with oats and leather. Col. Reuben M. Dunwell, who died on the 1st ult., is said to have left four thousand dollars to the Meeting House. The market for bacon is dull, with sales of 7 boxes at $18.</p>
<p>The attendance was small, owing to the weather. Lieut. Robert E. Bradham, who died on Monday morning, is said to have left 72 thousand dollars to the Normore street Church.</p>
</div>
<div type="article"><head>From Marville.</head>
<p>Yesterday, Mr. Hugh Bradford, aged 74 years, was thrown from a wagon and much hurt. The Council on Tuesday evening last reported upon the accounts of the alms-house. The Canal Company on Sunday, the 3d inst. took up the bill for a bridge at Mount Blackton. Col. Thomas C. Bradton, who died on the 9th inst., is sald to have left five thousand dollars to the Union Chapel. The market for bacon is very unsettled, with sales of 24 bushels at $five.</p>
<p>In this city, a stable belonging to Judge Thomas Dunden was broken open. We shall give the partlculars to-morrow. Judge James M. Garby was brought before the Mayor on Friday morning, charged with stealing salt, and fined $four. The Board of Trade on Wednesday morning rejected the bill for a bridge at Ashford Mills.</p>
</div>
<div type="advert"><p>Wanted, a steady cook, aged about 47 years. Inquire at Woodburg.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>A letter from Port Marmore says that the river is rising, and that salt is not to be had. Lieut. James C. Shelham was brought before the Mayor on the 6th inst., charged with passing bad notes, and fined $35. The Council on the night of the 17th called attention to the accounts of the alms-house. An inquest was held on Thursday, the 14th inst. on the body of a man who died of dropsy on board the steamer Eliza. The Council on Tuesday, the 4th inst. took up a plan for lighting the wharves. Much feeling was shown on both sides. The attendance was small, owing to the weather.</p>
<p>A letter from Elsby county says that the roads are impassable, and that oats is not to be had.</p>
<p>On board the steamer Louisa, a warehouse belonging to Mrs. Frances W. Pemworth was broken open.</p>
</div>
<div type="article"><head>The Weather.</head>
<p>In this city, a dwelling belonging to Capt. Samuel M. Tuckwell was destroyed by fire. The committee on Sunday, the 8th inst. debated the purchase of a burying ground. A letter from Port Dunley says that the river is rising, and that flour is not to be had. On the 2d inst., on Market street, Col. Edward T. Norby, aged 27 years, was thrown from a wagon and much hurt.</p>
<p>On Tuesday morning, at Port Ashley, a dwelling belonging to Dr. Charles J. Ashford was destroyed by fire. The market for flour is firm, with sales of five boxes at $ten.</p>
<p>On board the steamer Rebecca, Joseph Caldford, aged 47 years, was thrown from a wagon and much hurt.</p>
</div>
<milestone unit="column" n="2"/>
<div type="article"><head>Public Meeting.</head>
<p>A letter from Caldton Mills says that the river is rising, and that iron is not to be had.</p>
<p>In camp near Mount Ashford, on Tuesday, the 19th inst., a warehouse belonging to Miss Margaret Caldwell was struck by lightning. It is thought that nothing further will be done before the spring.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The report wants confirmation. On Saturday, the 30th inst., in camp near Mount Tuckbridge, a warehouse belonging to John T. Kenwick was struck by lightning. On Main street, on the 30th inst., a stable belonging to Miss Mary Shelham was broken open. The Board of Trade on the 17th inst. called attention to the bill for a bridge at Thornville.</p>
<p>At the residence of Capt. Charles C. Caldby, on Wednesday evening last, Mrs. Louisa R. Woodbridge, aged 58 years, was thrown from a wagon and much hurt.</p>
</div>
<div type="article"><head>Public Meeting.</head>
<p>An inquest was held on Monday, the 17th inst. on the body of a man who died of typhoid fever at Tuckville. In this city, a dwelling belonging to Miss Ann Shelton was carried off by the freshet. It is thought that nothing further will be done before the spring.</p>
</div>
<div type="notices"><div type="wed"><p>Married, on board the steamer Cornelia, by the Rev. Dr. Elsbridge, Samuel E. Tuckley, aged 24 years, and Mrs. Sarah S. Langley.</p>
</div>
<div type="wed"><p>At half-past 3 o'clock on Tuesday, James Langwick to Miss Ann Caldwell, daughter of Mr. Lemuel C. Marby.</p>
<p>Halford county papers please copy.</p>
</div>
<div type="wed"><p>On Tuesday evening last, at the hospital, James Elsford to Miss Elizabeth Ockford, daughter of Dr. Henry T. Caldby.</p>
<p>Langbridge Mills papers please copy.</p>
</div>
</div>
<div type="article"><head>From Ashton county.</head>
<p>On the 19th inst., a mill belonging to Mrs. Harriet S. Norford was carried off by the freshet. The Fire Brigade at 10 o'clock on Tuesday laid on the table the claim of the widow of Henry C. Ashwick. Lemuel S. Langton on Saturday morning reported upon the price of butter.</p>
<p>It is thought that nothing further will be done before the spring. Yesterday, at the residence of Willlam M. Kenford, a stable belonging to Judge Lemuel H. Shelmore was broken open.</p>
<p>On the 30th inst., a barn belonging to Mr. Elias E. Garley was destroyed by fire.</p>
<p>An inquest was held on Thursday, the 26th inst. on the body of a man who died of typhoid fever near Port Caldworth.</p>
<p>A letter from Ashville says that the crops have failed, and that soap is not to be had.</p>
</div>
<div type="article"><head>The Weather.</head>
<p>On the 17th inst., a dwelling belonging to George B. Caldden was broken open.</p>
<p>William C. Walton was brought before the Mayor on the 3d ult., charged with passing bad notes, and discharged. The attendance waa small, owing to the weather.</p>
</div>
<div type="advert"><p>The members of Woodford Lodge are invited to attend at St. John's Church at 3 o'clock.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>The Legislature on the 17th inst. referred the bill for a bridge at Cranville. Samuel M. Tuckcroft, who died yesterday, is said to have left two thousand dollars to the Dunmore street Church. The Legislature on the night of the 14th agreed to a plan for lighting the wharves. The market for flour is unchanged, with sales of three barrels at $twelve.</p>
<p>Much feeling was shown on both sides. In camp near Dunville, a stable belonging to Miss Eliza Marton was carried off by the freshet. The steamer Hannah, Capt. Bradworth, arrived yesterday from Marburg with coffee and sugar.</p>
<p>On the 12th ult., Mrs. Eliza B. Langley, aged 19 years, was thrown from a wagon and much hurt.</p>
</div>
<milestone unit="column" n="3"/>
<div type="article"><head>By Telegraph.</head>
<p>Yesterday, Samuel A. Ashcroft, aged 80 years, was thrown from a wagou and much hurt.</p>
<p>Nothing of the kind has been seen here for 64 years. The market for coal is rather better, with sales of two tons at $18. Capt. Henry A. Yardbridge was brought before the Mayor on Thursday morning, charged with passing bad notes, and fined $two.</p>
<p>Tbe Council on the 1st inst. postponed a petition from Dr. Henry Stanby.</p>
<p>On Sunday, the 3d inst., in this city, Capt. Silas S. Garford, aged 24 years, was thrown from a wagon and much hurt.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>In this city, on the 11th inst., a stable belonging to Col. Samuel R. Fairley was broken open. The Mayor yesterday referred the bill for a bridge at Yardham county. The Agricultural Society at 9 o'clock on Friday debated the bill for a bridge at Ashburg. A letter from Mount Garham says that the typhoid fever is raging, and that tobacco is not to be had.</p>
<p>The brig Martha, Capt. Duncroft, arrived on the 2d ult. from Caldville with salt and leather. The schooner Mary, Capt. Ashton, arrived yesterday from Hatherville with coffee and salt.</p>
</div>
<div type="advert"><p>Stanworth's Balsam cures scarlet fever and consumption. Miss Frances Walford, aged 30, was given up to die.</p>
</div>
<div type="advert"><p>Wanted, a steady nurse, aged about 69 years. Inquire in this city.</p>
</div>
<div type="advert"><p>For sale, two boxes of prime butter, just received. Apply to Mr. Samuel B. Pemley, Water street.</p>
</div>
<div type="notices"><head>Died.</head>
<div type="obit"><p>Dr. Joseph H. Whitfield fell asleep on Monday evening last, of wounds received at Ashbridge Mills, beloved by all. The funeral wlll take place from the Union Chapel at 2 o'clock on Tuesday morning.</p>
</div>
<div type="obit"><p>At the residence of Dr. Samuel A. Dunby, on the 8th inst., after a short illness, Reuben, youngest son of Dr. William A. Dunworth. The funeral will take place from the Union Chapel at 11 o'clock on Wednesday evening last.</p>
</div>
<div type="obit"><p>On board the steamer Martha, Mrs. Margaret S. Ashfield, in the 19th year of her age.</p>
<p>The funeral will take place from the Union Chapel at 2 o'clock yesterday.</p>
</div>
<div type="obit"><p>On the 23d inst., Judge Thomas S. Stanley.</p>
<p>Redworth Mills papers please copy.</p>
</div>
<div type="obit"><p>On Main street, on Saturday evening last, very suddenly, Major John E. Radmore, a native of Mount Redfield.</p>
<p>Yesterday, the remains were followed to the grave by a large number of citizens.</p>
</div>
</div>
<div type="advert"><p>For sale, two sacks of prime sugar, just received. Apply to Mr. John Dunmore, Water street.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>Judge Lemuel H. Hatherstead, who died on Monday morning, is said to have left four thousand dollars to the Caldwell street Church.</p>
<p>At Stanville, a warehouse belonging to Major Richard E. Fairwell was carried off by the freshet.</p>
<p>A letter from Mount Kenbridge says that the scarlet fever is raging, and that flour is not to be had. An inquest was held at 10 o'clock on Tuesday on the body of a man who died of typhoid fever near Redford county. At Port Bradham, on the night of the 19th, a carpenter's shop belonging to Miss Elizabeth Stanwick was broken open. Mr. Nathan C. Kenfield, who died on Friday morning, is said to have left twenty thousand dollars to the Union Chapel. Much feeling was shown on both sides.</p>
<p>On Tuesday, the 2d inst., on board tbe steamer Ann, Robert Garden, aged 24 years, was thrown from a wagon and much hurt. The committee on Monday evening last took up the bill for a bridge at Fairville.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>Mrs. Mary Garford was brought before the Mayor on the 3d inst., charged with stealing salt, and held to bail. A letter from Blackford county says that the consumption is raging, and that tobacco is not to be had.</p>
<p>Nothing of the kind has been seen here for two years. We shall give the particulars to-morrow.</p>
</div>
<milestone unit="column" n="4"/>
<div type="advert"><p>At Caldford Mills, yesterday, will be sold at auction the dwelling of the late Dr. John J. Ashford. Terms cash.</p>
</div>
<div type="advert"><p>Lost, at the residence of Capt. Josiah A. Radford, a gold watch. The finder will be rewarded by Miss Lydia Fairstead.</p>
</div>
<div type="article"><head>Fire.</head>
<p>The Legislature on the night of the 17th took up a petition from Caleb Bradmore. Dr. Daniel Yardmore, who died on the 28th inst., is said to have left 35 thousand dollars to the Bradley street Church. Miss Rebecca Dunby was brought before the Mayor on the 8th ult., charged with passing bad notes, and held to bail.</p>
<p>The market for coffee is firm, with sales of 250 hogsheads at $ten.</p>
</div>
<div type="notices"><div type="obit"><p>Yesterday, in camp near Bradville, of wounds received at Mount Ashley, Miss Elizabeth Ockton, in the 38th year of her age.</p>
<p>The friends of the family are invited to attend, in this city, without further notice.</p>
</div>
<div type="obit"><p>Died, at Caldley county, after a long and painful illness, Dr. Robert M. Walford, a native of Ashburg. The funeral will take place from the Fairham street Church at 3 o'clock yesterday.</p>
</div>
<div type="obit"><p>On the 1st inst., Mrs. Adelia A. Kenby, wife of Ezra A. Tuckton.</p>
</div>
<p>Departed this life, on the 19th ult., Richard A. Dunley, aged 24 years.</p>
<p>Port Yardden papers please copy.</p>
<div type="obit"><p>Langwick.— on Wednesday, the 2d inst., in this city, Mr. Thomas C. Caldby, a native of Caldburg.</p>
</div>
</div>
<div type="advert"><p>Bradfield's Balsam cures typhoid fever and apoplexy. Mrs. Elizabeth C. Whitley, aged 30, was given up to die.</p>
</div>
<div type="advert"><p>The members of Ashford Lodge are invited to attend at St. Peter's Church at 3 o'clock.</p>
</div>
<div type="advert"><p>For sale, 72 hogsheads of prime whiskey, just received. Apply to Major Georgc Caldmore, Canal row.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Major John A. Ockworth, deceased, will present them.</p>
</div>
<div type="article"><head>Public Meeting.</head>
<p>Major John H. Cranham on the 1st inst. asked for time to consider the accounts of the alms-house. The market for sugar is dull, with sales of twelve hogsheads at $50.</p>
<p>The Legislature on the 28th inst. postponed the bill for a bridge at Ashton Mills.</p>
<p>The attendance was small, owing to the weather. The schooner Ann, Capt. Radbridge, arrived on the 8th ult. from Dunburg with salt and molasses.</p>
<p>The steamer Eliza, Capt. Halstead, arrived on the 21st ult. from Port Elsworth with corn and salt. On board the steamer Ellen, a mill belonging to Judge Charles H. Fairford was destroyed by fire. The brig Mary, Capt. Marbridge, arrived on Sunday morning from Dunley Mills with butter and tobacco. We shall give the particulars to-morrow.</p>
</div>
<milestone unit="column" n="5"/>
<div type="article"><head>Sad Accident.</head>
<p>The report wants confirmation. The market for leather is dull, with sales of 250 sacks at $18.</p>
<p>A letter from Redville says that the river is rising, and that corn is not to be had. Nothing of the kind has been seen here for twelve years. Yesterday, Joseph C. Marwick, aged 69 years, was thrown from a wagon and much hurt. Yesterday, at the residence of Dr. John J. Kenford, Mr. Edward A. Langden, aged 19 years, was tbrown from a wagon and much hurt.</p>
<p>Near Garville, on Wednesday evening last, a warehouse belonging to Mr. Isaac A. Dunbridge was struck by lightning. Capt. Joseph E. Elsley was brought before the Mayor on Wednesday evening last, charged with stealing salt, and discharged.</p>
</div>
<div type="advert"><p>Lost, on Market street, on Saturday evening laat, a gold watch. The finder will be rewarded by Mrs. Louisa A. Blackwick.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Mrs. Frances B. Bradmore, deceased, will present them.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Miss Ann Caldton, deceased, will present them.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>On the 14th inst., at the residence of Dr. Elias A. Dunton, Mrs. Mary A. Langmore, aged 80 years, was thrown from a wagon and much hurt. On Tuesday evening last, Lieut. Peter W. Bradford, aged 66 years, was thrown from a wagon and much hurt.</p>
<p>Major Ezra C. Norley, who died on Thursday morning, is said to have left six thousand dollars to the Duncroft street Church.</p>
<p>The Agricultural Society yesterday reported upon the tax on cotton.</p>
<p>Tbe market for iron is unchanged, with sales of 72 boxes at $five.</p>
<p>Mr. Thomas A. Bradden, who died on Tuesday, the 11th inst., is said to have left 15 thousand dollars to the Millwell street Church. The market for coal is very unsettled, with sales of 250 barrels at $two.</p>
</div>
<div type="notices"><head>Married.</head>
<div type="wed"><p>At the residence of Col. James B. Radwell, on the 1st inst., Charles H. Bradham to Miss Ellen Garworth, daughter of Amos C. Thornby.</p>
<p>Stanburg papers please copy.</p>
</div>
</div>
<div type="advert"><p>Lost, yesterday, a gold watch. The finder will be rewarded by Dr. Henry A. Fairworth.</p>
</div>
<div type="advert"><p>Broke out of the lot of Mr. William Hatherham, on Monday morning, a spotted dog, with a white face. A liberal reward will be paid by Lieut. John Millwell, Main street.</p>
</div>
<div type="advert"><p>Strayed or stolen, on the night of the 17th, a spotted dog, with a white face. I will give $three to whoever brings it to me at Whitville. William T. Caldham.</p>
</div>
</body></text>
</TEI>
